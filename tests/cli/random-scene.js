// Seeded random scenes, which between them use every kind of contact, part and force.
import { createHash } from 'node:crypto';

/** The scene for a `seed`. An even one has balls of its own, with obstacles and connectors among them. */
export function randomScene(seed) {
  let draws = 0;
  const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32LE() / 2 ** 32;
  const oneOf = (...values) => values[Math.floor(random() * values.length)];
  const between = (least, most) => least + random() * (most - least);
  /** Each end of the range comes up one time in six. */
  const within = (least, most) => oneOf(least, most, ...Array(4).fill(between(least, most)));
  const seldom = (value, otherwise) => oneOf(value, otherwise, otherwise);

  const settings = {
    seed: Math.floor(within(0, 2 ** 32 - 1)),
    shape: seldom('round', 'polygon'),
    sides: Math.round(within(4, 12)),
    inertia: within(0.2, 1),
    rpm: seldom(within(-120, 120), between(-30, 30)),
    brake: seldom(within(0, 60), 0),
    gravity: within(0, 40),
    restitution: within(0.05, 1),
    wallRestitution: seldom(within(0.05, 1), 'auto'),
    friction: within(0, 2),
    wallFriction: seldom(within(0, 2), 'auto'),
    rollingFriction: oneOf(within(0, 1), 0),
    shearStiffness: seldom(within(0.1, 1), 'auto'),
    drag: seldom(within(0, 10), 0),
    spinDrag: seldom(within(0, 10), 0),
    overlap: seldom(within(1, 30), 'auto'),
    collisionSteps: seldom(Math.round(within(5, 40)), 'auto'),
    turnedOver: seldom(true, false),
  };
  if (seed % 2) {
    // A crowd is solved in single precision, and a few balls in double.
    const crowd = { balls: Math.round(oneOf(within(1, 40), within(100, 600))), drumRadius: 10 ** within(-0.5, 1.5), sizeSpread: within(0, 0.8), lifters: seldom(4, 0), drumAngle: between(-4, 4) };
    return { version: 1, settings: { ...settings, ...crowd } };
  }

  // The balls stand on a grid in the default drum, and the obstacles below them.
  const ball = (_, index) => ({
    x: 0.7 * (index % 4) - 1.05,
    y: 0.5 * Math.floor(index / 4),
    radius: between(0.1, 0.22),
    mass: 10 ** between(-1, 1),
    vx: between(-3, 3),
    vy: between(-3, 3),
    ...oneOf({ spin: between(-20, 20) }, {}, {}, { rolls: false }, { sticky: true }, { appliedX: between(-2, 2) }),
  });
  const gate = () => oneOf({}, { until: between(0.05, 0.6) });
  const obstacles = [
    { x1: -1.2, y1: between(-0.7, -0.4), x2: between(-0.5, 0.4), y2: -0.5, ...gate() },
    { x1: between(0.7, 1.2), y1: -0.5, radius: between(0.05, 0.2), ...gate() },
  ];
  const connectors = [
    { kind: 'spring', from: 1, to: 2, stiffness: between(1, 200), damping: within(0, 1) },
    { kind: 'rod', from: 3, to: { x: 0.3, y: 1.5 } },
    { kind: 'string', from: 4, to: 5, via: [{ x: 0, y: 1.6 }] },
  ];
  const balls = Array.from({ length: Math.round(within(5, 12)) }, ball);
  return { version: 1, settings: { ...settings, attraction: seldom(within(0, 2), 0) }, balls, obstacles, connectors: connectors.filter(() => oneOf(true, false)) };
}
