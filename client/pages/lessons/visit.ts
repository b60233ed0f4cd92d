const key = (code: string) => `understudy.wall.${code}`;

/** A room knows its lesson by its code alone, so the wall leaves its address for the way back. */
export const rememberWall = (code: string, lesson: string): void => localStorage.setItem(key(code), lesson);

export function pathToWall(code: string): string {
  const lesson = localStorage.getItem(key(code));
  return lesson ? `/lessons/${lesson}` : "/instructor";
}
