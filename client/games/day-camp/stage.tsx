import { ClipboardList } from "lucide-react";
import { lazy, Suspense, use, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Picture } from "../../../shared/games/day-camp/picture.ts";
import { Loading } from "../../components/loading.tsx";
import { DirectionContext, isBare } from "../../stage/observer/direction.ts";
import { Picking } from "../../stage/picking.ts";
import { Coach } from "./coach.tsx";
import { DrillCard } from "./drill/card.tsx";
import { Hud } from "./hud.tsx";
import { Invitation } from "./interludes/offers.tsx";
import { Morning } from "./morning/morning.tsx";
import { Sheet } from "./panel/sheet.tsx";
import { Onward } from "./parts/onward.tsx";
import { dropAt, orderAt } from "./planning/orders.ts";
import { Planner } from "./planning/planner.tsx";
import { Proposal } from "./planning/proposal.tsx";
import type { CampProps } from "./props.ts";
import { Evening } from "./review/evening.tsx";
import { setPlanning, setSelected, usePanelShown, useSelected } from "./selection.ts";
import { Strip } from "./strip/strip.tsx";
import { Toasts } from "./toasts.tsx";
import { usePicture } from "./use-picture.ts";
import { useViewer, ViewerProvider } from "./viewer.tsx";
import { useWording } from "./words/use-wording.ts";
import "./parts/parts.css";
import "./stage.css";

const World = lazy(async () => ({ default: (await import("./world.tsx")).World }));

export function Stage(props: CampProps) {
  const { t } = useTranslation();
  const picture = usePicture(props);
  if (!picture) return <Loading label={t("stage.loading")} />;
  return (
    <ViewerProvider backdrop={props.backdrop} seat={props.view.seat} act={props.act}>
      <Camp props={props} picture={picture} />
    </ViewerProvider>
  );
}

function Camp({ props, picture }: { props: CampProps; picture: Picture }) {
  const { t } = useTranslation();
  const viewer = useViewer();
  const selected = useSelected();
  const panelShown = usePanelShown();
  const bare = isBare(use(DirectionContext));
  const { camp, groups, desk } = picture;
  const picked = use(Picking)?.picked;
  useEffect(() => {
    if (picked) setSelected(picked.replace("figure:", ""));
  }, [picked]);
  return (
    <div className="camp-stage" data-lesson={viewer.acts ? desk?.lesson?.id : undefined} data-acts={viewer.acts}>
      <Hud camp={camp} />
      <div className="camp-world">
        <Suspense fallback={<Loading label={t("stage.loading")} />}>
          <World
            {...props}
            selected={selected}
            onSelect={(who) => viewer.select(who, groups)}
            onPlace={(place) => orderAt(viewer.backdrop, place) && setPlanning({ place })}
            onDrop={(who, place) => dropAt(viewer, groups, who, place)}
          />
        </Suspense>
      </div>
      {(!bare || camp.phase === "day") && (
        <Overlay key={`${camp.day} ${camp.phase}`} picture={picture} view={props.view} />
      )}
      {!bare && <Strip picture={picture} cast={props.view.cast} />}
      {!bare && selected !== null && !panelShown && (
        <aside className="camp-panel camp-peek">
          <Sheet key={selected} who={selected} picture={picture} tick={props.view.tick} />
        </aside>
      )}
      <Planner picture={picture} />
    </div>
  );
}

/** What lies over the world: the morning's or the evening's card, which can be put aside, then toasts and prompts. */
function Overlay({ picture, view }: { picture: Picture; view: CampProps["view"] }) {
  const { say } = useWording();
  const { acts, seat } = useViewer();
  const { camp, agenda, shop, evening, desk, groups } = picture;
  const own = acts && groups.find(({ counsellor }) => counsellor === seat);
  const lesson = acts ? desk?.lesson : null;
  const [wanted, setWanted] = useState<boolean>();
  const open = camp.phase !== "day" && (wanted ?? (lesson?.id !== "propose" && lesson?.id !== "open"));
  return (
    <div className={`camp-overlay ${camp.phase}`}>
      {camp.phase !== "day" && (
        <section className={open ? "camp-card" : "camp-aside"} aria-label={say(`${camp.phase}.title`)}>
          {open && camp.phase === "morning" && (
            <Morning camp={camp} agenda={agenda} shop={shop} pages={picture.pages} />
          )}
          {open && evening && <Evening week={evening} scenes={picture.playbill} />}
          <footer>
            <button type="button" className="button" aria-expanded={open} onClick={() => setWanted(!open)}>
              {!open && <ClipboardList />}
              {say(
                open ? (acts && camp.phase === "morning" ? "morning.arrange" : "evening.aside") : `${camp.phase}.title`,
              )}
            </button>
            <Onward picture={picture} tick={view.tick} />
          </footer>
        </section>
      )}
      <Invitation offers={picture.offers} />
      {picture.drill && !picture.search && <DrillCard drill={picture.drill} picture={picture} tick={view.tick} />}
      {camp.phase === "day" && <Toasts view={view} />}
      {own && camp.phase !== "evening" && <Proposal group={own} known={picture} />}
      {lesson && camp.phase !== "evening" && picture.drill?.report !== null && <Coach text={lesson.text} />}
    </div>
  );
}
