/**
 * Runs in a page, before its own scripts. Without a GPU, filling a 3D picture's pixels takes every core. This leaves
 * that out and slows the frames, while the scene is still built, moved, picked from and labelled.
 */
export function paintNothing(): void {
  const FRAME_MS = 125;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((each) => /^(clear$|draw(Arrays|Elements))/.test(each)))
      Object.assign(prototype, { [name]: () => {} });
  }
  window.requestAnimationFrame = (frame) => window.setTimeout(() => frame(performance.now()), FRAME_MS);
  window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
}
