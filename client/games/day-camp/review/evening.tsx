import { Coins, Flag, Trophy } from "lucide-react";
import { memo, useState } from "react";
import type { Week } from "../../../../shared/games/day-camp/review.ts";
import type { Billed } from "../../../../shared/games/day-camp/vignettes.ts";
import { Gauge } from "../parts/gauge.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { Playbill } from "../vignettes/scenes.tsx";
import { useWording } from "../words/use-wording.ts";
import { ChildrensDays } from "./childrens-days.tsx";
import { Friendships } from "./friendships.tsx";
import { WeekMoods } from "./week-moods.tsx";
import "./evening.css";

const TABS = ["evening.children", "week.moods", "bonds.title", "scenes.title"] as const;

type Props = { week: Week; scenes: readonly Billed[] | undefined };

export const Evening = memo(function Evening({ week: { reviews, bonds }, scenes }: Props) {
  const { say, words } = useWording();
  const [tab, setTab] = useState<(typeof TABS)[number]>("evening.children");
  const today = reviews.at(-1);
  if (!today) return null;
  const { day, title, score, target, children, parents, earned, days, interludes = [] } = today;
  const reached = score >= target;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div className="camp-evening" tabIndex={0}>
      <header data-reached={reached}>
        {reached ? <Trophy /> : <Flag />}
        <div>
          <p className="caption">{say("morning.day", { day, title })}</p>
          <h2>{say(reached ? "evening.reached" : "evening.missed")}</h2>
        </div>
        <div className="camp-evening-score">
          <p className="row apart">
            <strong>{say("hud.against", { score, target })}</strong>
            <span className="small">{say("evening.parts", { children, parents })}</span>
          </p>
          <Gauge label={say("hud.score")} value={score} target={target} tone={reached ? "good" : "warning"} />
        </div>
        <p className="chip warning">
          <Coins />
          {say("evening.earned", { earned })}
        </p>
      </header>
      <div className="stack">
        {interludes.length > 0 && <p className="small">{interludes.map((text) => words(text)).join(" ")}</p>}
        <Tabs tabs={scenes ? TABS : TABS.slice(0, -1)} current={tab} onChange={setTab} />
        {tab === "evening.children" && <ChildrensDays days={days} />}
        {tab === "scenes.title" && scenes && <Playbill scenes={scenes} />}
        {tab === "week.moods" && <WeekMoods reviews={reviews} />}
        {tab === "bonds.title" && <Friendships everyone={days.map(({ child }) => child)} bonds={bonds} partial />}
      </div>
    </div>
  );
});
