import { ArrowRight, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import type { Briefing } from "../../../../shared/briefing.ts";
import type { Site } from "../../../../shared/protocol/http.ts";
import { isRefusal } from "../../../../shared/refusal.ts";
import { ask } from "../../../api.ts";
import { StartButton } from "../../../components/start-button.tsx";
import { mayStart } from "../../../identity.ts";
import { useWording } from "../words/use-wording.ts";

/** The same mission again, and the one that is offered after it. */
export function Onward({ scenario, won }: { scenario: string; won: boolean }) {
  const { say, words } = useWording();
  const [offered, setOffered] = useState<Briefing[]>([]);
  useEffect(() => {
    void Promise.all([ask<Site>("site"), ask<Briefing[]>("scenarios")]).then(([site, scenarios]) => {
      if (!isRefusal(site) && mayStart(site) && !isRefusal(scenarios)) setOffered(scenarios);
    });
  }, []);
  const place = offered.findIndex(({ id }) => id === scenario);
  if (place < 0) return null;
  const next = offered.slice(place + 1).find(({ game }) => game === offered[place]?.game);
  return (
    <div className="row screen-only">
      <StartButton scenario={scenario} primary={!won}>
        <RotateCcw />
        {say("debrief.again")}
      </StartButton>
      {next && (
        <StartButton scenario={next.id} primary={won}>
          {say("debrief.next", { title: words(next.title) })}
          <ArrowRight />
        </StartButton>
      )}
    </div>
  );
}
