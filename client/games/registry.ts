import type { Localised } from "../../shared/text.ts";
import arena from "./arena/cover.jpg";
import type { GameClient, OwnFiles } from "./contract.ts";
import camp from "./day-camp/cover.jpg";
import home from "./home-energy/cover.jpg";
import { OWN_FILES } from "./home-energy/own-files.ts";
import theatre from "./operating-room/cover.jpg";

/** By the game's id. Its code is fetched only when one of its sessions is opened. */
export const GAMES: Record<
  string,
  { name: Localised; cover: string; ownFiles?: OwnFiles; load(): Promise<{ client: GameClient }> }
> = {
  "operating-room": {
    name: { en: "Operating room", fr: "Bloc opératoire" },
    cover: theatre,
    load: () => import("./operating-room/client.ts"),
  },
  "day-camp": {
    name: { en: "Day camp", fr: "Centre aéré" },
    cover: camp,
    load: () => import("./day-camp/client.ts"),
  },
  "home-energy": {
    name: { en: "Home energy", fr: "Énergie à la maison" },
    cover: home,
    ownFiles: OWN_FILES,
    load: () => import("./home-energy/client.ts"),
  },
  arena: {
    name: { en: "Arena", fr: "Arène" },
    cover: arena,
    load: () => import("./arena/client.ts"),
  },
};
