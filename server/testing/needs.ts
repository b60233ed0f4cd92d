import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRESQL = "/usr/lib/postgresql";

function onPath(names: string[], moreFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...moreFolders];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((file) => existsSync(file));
}

function debianPostgresql(): string[] {
  if (!existsSync(DEBIAN_POSTGRESQL)) return [];
  return readdirSync(DEBIAN_POSTGRESQL).map((version) => join(DEBIAN_POSTGRESQL, version, "bin"));
}

const FINDERS = {
  /** The browser's executable. */
  chromium: () => process.env.CHROMIUM || onPath(["chromium", "chromium-browser", "google-chrome"]),
  /** PostgreSQL's `initdb`. Its other programs are beside it. */
  initdb: () => onPath(["initdb"], debianPostgresql()),
  /** PythonFMU's builder, in a conda environment: the Python library that its FMUs need is in `../lib`. */
  pythonfmu: () => process.env.PYTHONFMU || onPath(["pythonfmu"]),
  /** A Python that has what the example bot imports. */
  "Python with socket.io": () => process.env.BOT_PYTHON,
  redis: () => onPath(["redis-server"]),
  nginx: () => onPath(["nginx"], ["/usr/sbin"]),
  /** Only root may mount the small disk that a test fills. */
  "mount as root": () => (process.platform === "linux" && process.getuid?.() === 0 ? onPath(["mount"]) : undefined),
  "C compiler": () => onPath(["cc"]),
  /** The folder of diagrams and other files that others wrote. */
  "reference data": () => process.env.REFERENCE_DATA,
  /** A Node executable of another major version than the one that runs the tests. */
  "other Node": () => process.env.OTHER_NODE,
};

/** The path of something that a machine may lack. A test skips itself without it, unless FORBID_SKIPS is set. */
export function find(need: keyof typeof FINDERS): string | undefined {
  const path = FINDERS[need]();
  if (path && existsSync(path)) return path;
  if (process.env.FORBID_SKIPS) throw new Error(`No ${need} was found, and FORBID_SKIPS is set.`);
  return undefined;
}
