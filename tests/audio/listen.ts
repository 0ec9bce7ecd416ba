import { RaceMix } from '../../src/audio/mix/race-mix';

const FRAME_SECONDS = 1 / 60;
const NORTH = Math.PI / 2;

/** Runs a race at 60 frames a second, with its mix. */
export function listenTo(race, heading = NORTH) {
  const mix = new RaceMix(
    race.world,
    race.setup.cars.map(({ model }) => model),
  );
  const cues = [];
  return {
    mix,
    /** Every sound cued so far. */
    cues,
    cued: (sound) => cues.filter((cue) => cue.sound === sound),
    /** The first loop that plays a sound. The followed car's come before the rivals'. */
    loop: (sound) => mix.banks.flat().find((loop) => loop.sound === sound),
    run(seconds, afterFrame = () => {}) {
      for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
        race.tick();
        race.tick();
        mix.update(FRAME_SECONDS, heading);
        race.world.events.length = 0;
        cues.push(...mix.cues);
        afterFrame(FRAME_SECONDS);
      }
      return this;
    },
  };
}
