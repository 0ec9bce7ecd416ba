import { execSync } from 'node:child_process';
import path from 'node:path';

const DECISIONS_PER_SECOND = 8;
/** Well inside the starter car's limits, in m/s², since the pilot decides so seldom. */
const CORNERING = 10;
const BRAKING = 9;

const between = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);
const bearing = ([ax, ay], [bx, by]) => Math.atan2(by - ay, bx - ax);
const turn = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** Kept, because asking the command line takes a second or two. */
const centreLines = new Map();

function centreLineOf(circuit) {
  if (!centreLines.has(circuit)) {
    const cwd = path.join(import.meta.dirname, '../../..');
    const description = execSync(`npm run -s circuit -- ${circuit} --json`, { cwd });
    centreLines.set(circuit, JSON.parse(description).centreLine);
  }
  return centreLines.get(circuit);
}

/** Aims at the centre line a little way ahead, and slows for the bends beyond. */
function decide(line, { x, y, heading, speed }, topSpeed) {
  const at = (index) => line[index % line.length];
  const distances = line.map((point) => between(point, [x, y]));
  const here = distances.indexOf(Math.min(...distances));
  const spacing = between(line[0], line[1]);
  const aim = at(here + Math.ceil((8 + 0.55 * speed) / spacing));
  const reach = Math.ceil(8 / spacing);
  let limit = topSpeed;
  for (let ahead = 0; ahead * spacing < 120; ahead++) {
    const [a, b, c] = [0, reach, 2 * reach].map((step) => at(here + ahead + step));
    const radius = between(a, b) / Math.abs(turn(bearing(a, b), bearing(b, c)));
    limit = Math.min(limit, Math.sqrt(CORNERING * radius + 2 * BRAKING * ahead * spacing));
  }
  return {
    steer: Math.max(-1, Math.min(1, -3 * turn(heading, bearing([x, y], aim)))),
    pedal: speed < limit ? 'gas' : speed > limit + 2 ? 'brake' : null,
  };
}

/**
 * Drives the player's car until `done` says so of the snapshot, which is all that it sees. `work`
 * carries out each decision, `{ steer, pedal }`, with real input events. Returns the player's line of
 * the report.
 */
export async function driveUntil(page, circuit, work, mostSeconds, done, topSpeed = Infinity) {
  const line = centreLineOf(circuit);
  for (let step = 0; step < mostSeconds * DECISIONS_PER_SECOND; step++) {
    const seen = await page.evaluate((fps) => {
      window.pumpFrames(1, fps);
      const { cars, hudText } = window.lateApex.snapshot();
      return { car: cars[0], hudText };
    }, DECISIONS_PER_SECOND);
    if (done(seen)) return seen.car;
    await work(decide(line, seen.car, topSpeed));
  }
  throw new Error(`The car did not get there in ${mostSeconds} s.`);
}

export const driveToFinish = (page, circuit, work, mostSeconds, topSpeed?) =>
  driveUntil(page, circuit, work, mostSeconds, ({ car }) => car.finished, topSpeed);

/** The same for every seat of a split screen. `work` gets a decision for each, or null once it is home. */
export async function driveSeats(page, circuit, work, mostSeconds) {
  const line = centreLineOf(circuit);
  for (let step = 0; step < mostSeconds * DECISIONS_PER_SECOND; step++) {
    const { cars, seats, phase } = await page.evaluate((fps) => {
      window.pumpFrames(1, fps);
      return window.lateApex.snapshot();
    }, DECISIONS_PER_SECOND);
    if (phase === 'finished') return seats.map(({ car }) => cars[car]);
    await work(
      seats.map(({ car }) => (cars[car].finished ? null : decide(line, cars[car], Infinity))),
    );
  }
  throw new Error(`The race did not end in ${mostSeconds} s.`);
}
