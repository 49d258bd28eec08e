// A browser reports no click on what was replaced between the press and the release, so updates wait for that.

/** @type {(PromiseWithResolvers<void> & {x: number, y: number}) | undefined} */
let press;

/** Settles once no click is under way. */
export const clickDone = async () => press?.promise;

function release() {
  // The click follows the release in the same task.
  if (press) setTimeout(press.resolve);
  press = undefined;
}

addEventListener("pointerdown", ({ button, x, y }) => {
  release();
  if (button === 0) press = { ...Promise.withResolvers(), x, y };
}, true);
// A drag is no click, and a menu can swallow the release.
addEventListener("pointermove", ({ buttons, x, y }) => press && (!buttons || Math.hypot(x - press.x, y - press.y) > 10) && release(), true);
for (const type of ["pointerup", "pointercancel", "keydown"]) addEventListener(type, release, true);
