/** A figure beside its target. One that misses it fails the benchmark. */
export function against(target: number, figure: number, unit: "ms" | "MB"): string {
  const met = figure <= target;
  if (!met) process.exitCode = 1;
  return `${figure.toFixed(unit === "MB" ? 2 : figure < 10 ? 1 : 0)} ${unit} (target ${target}${met ? "" : ", MISSED"})`;
}
