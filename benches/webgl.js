// The other way to draw a crowd, to measure the page's pixel buffer against: one quad for each disc.

/** @import { Disc } from './scenes.js' */

const VERTICES = `#version 300 es
in vec3 disc;
out vec2 offset;
void main() {
  offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = vec4(0.885 * (disc.xy + offset * disc.z), 0, 1);
}`;

const FRAGMENTS = `#version 300 es
precision mediump float;
in vec2 offset;
out vec4 colour;
void main() {
  colour = vec4(0.9, 0.4, 0.2, 1) * smoothstep(1.0, 0.7, length(offset));
}`;

/**
 * @param {number} side of the canvas, in pixels
 * @param {Disc[]} discs
 */
export function instancedDiscs(side, discs) {
  const gl = /** @type {WebGL2RenderingContext} */ (new OffscreenCanvas(side, side).getContext('webgl2', { antialias: false }));
  const program = gl.createProgram();
  for (const [kind, source] of new Map([[gl.VERTEX_SHADER, VERTICES], [gl.FRAGMENT_SHADER, FRAGMENTS]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`The shaders did not link: ${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.vertexAttribDivisor(0, 1);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const instances = new Float32Array(3 * discs.length);
  return {
    draw() {
      discs.forEach(({ x, y, radius }, k) => ([instances[3 * k], instances[3 * k + 1], instances[3 * k + 2]] = [x, y, radius]));
      gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, discs.length);
    },
    /** Reading a pixel back waits for the picture. */
    finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
  };
}
