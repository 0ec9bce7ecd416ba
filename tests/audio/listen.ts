import { Pulse } from '../../src/audio/mix/pulse';
import { RaceMix } from '../../src/audio/mix/race-mix';
import { Viewpoint } from '../../src/race/view/viewpoint';

const FRAME_SECONDS = 1 / 60;
const NORTH = Math.PI / 2;

/** Runs a race at 60 frames a second, with its mix. */
export function listenTo(race, heading = NORTH) {
  const viewpoint = new Viewpoint(race.world, race.world.cars[0]);
  viewpoint.camera.angle = heading;
  const mix = new RaceMix(viewpoint);
  const pulse = new Pulse(viewpoint);
  const cues = [];
  return {
    mix,
    viewpoint,
    /** Every sound cued so far. */
    cues,
    cued: (sound) => cues.filter((cue) => cue.sound === sound),
    /** The first loop that plays a sound. The followed car's come before the rivals'. */
    loop: (sound) => mix.loops.find((loop) => loop.sound === sound),
    run(seconds, afterMix = () => {}) {
      for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
        viewpoint.update([...race.tick(), ...race.tick()], 1, null);
        const passed = pulse.pass(FRAME_SECONDS);
        if (passed === null) continue;
        mix.update(passed);
        cues.push(...mix.cues);
        afterMix(passed);
      }
      return this;
    },
  };
}
