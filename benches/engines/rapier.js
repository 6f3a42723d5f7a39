// Rapier's SIMD build.
import loaded from '../node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs';
import { wallBoxes } from '../scenes.js';

/** @import { Engine } from '../scenes.js' */

/** @type {any} */
const { init, World, RigidBodyDesc, ColliderDesc } = loaded;
await init();

/** As for Box2D, the scene is scaled to suit the engine's tolerances. */
const ENGINE_RADIUS = 0.25;

/**
 * Rapier at `rate` steps a second, with any of its integration parameters changed.
 * @param {{ rate: number, parameters?: object }} setting
 * @returns {Engine}
 */
export const rapier = ({ rate, parameters }) => (scene) => {
  const scale = ENGINE_RADIUS / scene.radius;
  const world = new World({ x: 0, y: -scale * scene.gravity });
  Object.assign(world.integrationParameters, { dt: 1 / rate }, parameters);
  const addBody = (/** @type {any} */ description, /** @type {any[]} */ shapes) => {
    const body = world.createRigidBody(description.setCanSleep(false));
    for (const shape of shapes) world.createCollider(Object.assign(shape, { friction: scene.friction, restitution: scene.restitution }), body);
    return body;
  };
  const walls = wallBoxes(scene, scale).map((box) => ColliderDesc.cuboid(box.halfDepth, box.halfWidth).setTranslation(box.x, box.y).setRotation(box.angle));
  addBody(scene.drumSpin === 0 ? RigidBodyDesc.fixed() : RigidBodyDesc.kinematicVelocityBased().setAngvel(scene.drumSpin), walls);
  const bodies = scene.discs.map(({ x, y, vx = 0, vy = 0 }) =>
    addBody(RigidBodyDesc.dynamic().setTranslation(scale * x, scale * y).setLinvel(scale * vx, scale * vy), [ColliderDesc.ball(ENGINE_RADIUS)]),
  );
  return {
    frame() {
      for (let taken = 0; taken < rate / 60; taken++) world.step();
    },
    discs: () =>
      bodies.map((body) => {
        const [at, going] = [body.translation(), body.linvel()];
        return { x: at.x / scale, y: at.y / scale, vx: going.x / scale, vy: going.y / scale, spin: body.angvel(), radius: scene.radius };
      }),
    free: () => world.free(),
  };
};
