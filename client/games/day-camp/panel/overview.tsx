import { Flag } from "lucide-react";
import { BREAKS } from "../../../../shared/games/day-camp/actions.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { OfferButtons } from "../interludes/offers.tsx";
import { Fact } from "../parts/fact.tsx";
import { BREAK_ICONS } from "../parts/symbols.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { Wavering } from "../parts/wavering.tsx";
import { Wishes } from "../parts/wishes.tsx";
import { useViewer } from "../viewer.tsx";
import { ScenesNow } from "../vignettes/scenes.tsx";
import { useWording } from "../words/use-wording.ts";
import { Attention } from "./attention.tsx";
import { GroupDesk } from "./group-desk.tsx";
import { Legend } from "./legend.tsx";
import { Notebook } from "./notebook.tsx";
import { Stories } from "./stories.tsx";

const TABS = ["tab.now", "tab.groups", "tab.stories", "tab.notebook"] as const;
export type OverviewTab = (typeof TABS)[number];

type Props = { picture: Picture; tab: OverviewTab; onTab(tab: OverviewTab): void };

/** The panel while nobody is selected. */
export function Overview({ picture, tab, onTab }: Props) {
  const { groups, pages } = picture;
  return (
    <>
      <Tabs tabs={TABS} current={tab} onChange={onTab} />
      {tab === "tab.now" && <Now picture={picture} />}
      {tab === "tab.groups" &&
        groups.map((group) => <GroupDesk key={group.counsellor} group={group} picture={picture} />)}
      {tab === "tab.stories" && <Stories pages={pages} groups={groups} />}
      {tab === "tab.notebook" && <Notebook pages={pages} groups={groups} />}
    </>
  );
}

function Now({ picture }: { picture: Picture }) {
  const { say } = useWording();
  const { seat, acts, directs, act } = useViewer();
  const { camp, agenda, groups } = picture;
  const own = acts && groups.find(({ counsellor }) => counsellor === seat);
  return (
    <>
      {own && <GroupDesk group={own} picture={picture} />}
      {camp.phase === "day" && directs && (
        <div className="camp-actions">
          {BREAKS.map((to) => {
            const Icon = BREAK_ICONS[to];
            return (
              <button
                key={to}
                type="button"
                className="button"
                onClick={() => act({ type: "call", to, counsellor: null })}
              >
                <Icon />
                {say(`call.${to}-all`)}
              </button>
            );
          })}
        </div>
      )}
      {camp.phase === "day" ? (
        <Attention picture={picture} />
      ) : (
        <div className="camp-goal stack tight">
          <Fact icon={Flag}>
            <strong>{say("goal.title", { target: camp.target })}</strong>
          </Fact>
          <p>
            {say(
              camp.phase === "evening"
                ? "goal.evening"
                : directs
                  ? "goal.director"
                  : own
                    ? "goal.counsellor"
                    : "goal.spectator",
            )}
          </p>
        </div>
      )}
      <OfferButtons offers={picture.offers} />
      <ScenesNow picture={picture} />
      <Wavering pages={picture.pages} />
      <Wishes wishes={agenda.wishes} over={camp.phase === "evening"} />
      <Legend />
    </>
  );
}
