import type { Seen } from "../../entity.ts";
import type { Drill } from "./drill.ts";
import type {
  Agenda,
  Camp,
  CampEntity,
  Desk,
  Evening,
  Feeling,
  Figure,
  Group,
  Mind,
  Page,
  Quarrel,
  Shop,
} from "./entities.ts";
import type { Offers } from "./interludes.ts";
import type { Search } from "./search.ts";
import type { Billed, Playing } from "./vignettes.ts";

/** The camp as one seat sees it. The panel and the NPC director both read this, and nothing else. */
export type Picture = {
  camp: Camp["data"];
  agenda: Agenda["data"];
  shop: Shop["data"] | undefined;
  evening: Evening["data"] | undefined;
  desk: Desk["data"] | undefined;
  offers: Offers["data"]["offers"];
  search: Search["data"] | undefined;
  drill: Drill["data"] | undefined;
  groups: Group["data"][];
  quarrels: Quarrel["data"][];
  vignettes: Playing["data"][];
  playbill: Billed[] | undefined;
  /** These four are by the character's id. */
  figures: Map<string, Figure["data"]>;
  minds: Map<string, Mind["data"]>;
  feelings: Map<string, Feeling["data"]>;
  pages: Map<string, Page["data"]>;
};

type DataOf = { [E in CampEntity as E["kind"]]: E["data"] };

/** Undefined until the first entities have arrived. */
export function pictureOf(entities: readonly Seen<CampEntity>[], seat: string | null): Picture | undefined {
  const all = <Kind extends keyof DataOf>(kind: Kind) =>
    entities.filter((entity) => entity.kind === kind).map(({ data }) => data as DataOf[Kind]);
  const byWho = <Data extends { who: string }>(list: Data[]) => new Map(list.map((data) => [data.who, data]));
  const [[camp], [agenda]] = [all("camp"), all("agenda")];
  if (!camp || !agenda) return undefined;
  return {
    camp,
    agenda,
    shop: all("shop")[0],
    evening: all("evening")[0],
    desk: all("desk").find((desk) => desk.seat === seat),
    offers: all("offers")[0]?.offers ?? [],
    search: all("search")[0],
    drill: all("drill")[0],
    groups: all("group"),
    quarrels: all("quarrel"),
    vignettes: all("vignette"),
    playbill: all("playbill")[0]?.scenes,
    figures: byWho(all("figure")),
    minds: byWho(all("mind")),
    feelings: byWho(all("feeling")),
    pages: new Map(all("page").map((page) => [page.child, page])),
  };
}
