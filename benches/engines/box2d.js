// Box2D v3's SIMD build, on one thread. Importing it by name keeps the plain build from standing in.
import loadBox2d from '../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.mjs';
import { wallBoxes } from '../scenes.js';

/** @import { Engine } from '../scenes.js' */

/** @type {any} */
const b2 = await loadBox2d({ pthreadCount: 0 });

/** Box2D's tolerances are lengths, so the scene is scaled to give the discs a radius that suits them. */
const ENGINE_RADIUS = 0.25;

/**
 * Box2D at `rate` steps a second, of `subSteps` each. If tuned, its contacts are as stiff as it allows,
 * and its thresholds for bouncing and for speed are moved out of the way.
 * @param {{ rate: number, subSteps: number, tuned: boolean }} setting
 * @returns {Engine}
 */
export const box2d = ({ rate, subSteps, tuned }) => (scene) => {
  const scale = ENGINE_RADIUS / scene.radius;
  const scaled = (x = 0, y = 0) => new b2.b2Vec2(x * scale, y * scale);
  const limits = tuned ? { restitutionThreshold: 0.01 * scale, maximumLinearSpeed: 1000 * scale } : {};
  const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), { gravity: scaled(0, -scene.gravity), enableSleep: false }, limits));
  if (tuned) b2.b2World_SetContactTuning(world, (rate * subSteps) / 8, 10, 30);

  const surface = b2.b2DefaultShapeDef();
  surface.material = Object.assign(surface.material, { friction: scene.friction, restitution: scene.restitution });
  const { b2_kinematicBody: turning, b2_staticBody: still, b2_dynamicBody: free } = b2.b2BodyType;
  const addBody = (/** @type {object} */ fields) => {
    const definition = Object.assign(b2.b2DefaultBodyDef(), fields);
    const body = b2.b2CreateBody(world, definition);
    definition.delete();
    return body;
  };

  const drum = addBody({ type: scene.drumSpin === 0 ? still : turning, angularVelocity: scene.drumSpin });
  for (const { x, y, angle, halfDepth, halfWidth } of wallBoxes(scene, scale)) {
    // Box2D's own sine and cosine are rough enough to tilt a wall.
    const exactly = Object.assign(b2.b2MakeRot(0), { c: Math.cos(angle), s: Math.sin(angle) });
    b2.b2CreatePolygonShape(drum, surface, b2.b2MakeOffsetBox(halfDepth, halfWidth, new b2.b2Vec2(x, y), exactly));
  }
  const outline = Object.assign(new b2.b2Circle(), { center: scaled(), radius: ENGINE_RADIUS });
  const bodies = scene.discs.map(({ x, y, vx, vy }) => addBody({ type: free, position: scaled(x, y), linearVelocity: scaled(vx, vy), allowFastRotation: true }));
  bodies.forEach((body) => b2.b2CreateCircleShape(body, surface, outline));

  const inMetres = (/** @type {{ x: number, y: number, delete(): void }} */ vector) => {
    const components = [vector.x / scale, vector.y / scale];
    vector.delete();
    return components;
  };
  return {
    frame() {
      for (let taken = 0; taken < rate / 60; taken++) b2.b2World_Step(world, 1 / rate, subSteps);
    },
    discs: () =>
      bodies.map((body) => {
        const [[x, y], [vx, vy]] = [inMetres(b2.b2Body_GetPosition(body)), inMetres(b2.b2Body_GetLinearVelocity(body))];
        return { x, y, vx, vy, spin: b2.b2Body_GetAngularVelocity(body), radius: scene.radius };
      }),
    free: () => b2.b2DestroyWorld(world),
  };
};
