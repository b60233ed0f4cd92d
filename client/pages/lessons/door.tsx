import { ClipboardList, DoorClosed, Hourglass, UserRoundX, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, Navigate, useLoaderData, useLocation } from "react-router";
import { type LessonDoor, LONGEST_LEARNER_NAME } from "../../../shared/protocol/lessons.ts";
import { normalCode } from "../../../shared/protocol/session.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Form, NameField } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { enter, lastName } from "../../identity.ts";
import { useText } from "../../texts/use-text.ts";
import { attend } from "./attending.ts";
import { useEscort } from "./use-escort.ts";
import { moveFrom } from "./whereabouts.ts";
import "./door.css";

export function loader({ params: { code = "" } }: LoaderFunctionArgs) {
  return need<LessonDoor>(`lesson-codes/${encodeURIComponent(normalCode(code))}`);
}

export function Component() {
  const first = useLoaderData<typeof loader>();
  return <Threshold key={first.code} first={first} />;
}

function Threshold({ first }: { first: LessonDoor }) {
  const { t } = useTranslation();
  const words = useText();
  const [door, setDoor] = useState(first);
  const [lost, setLost] = useState(false);
  const { code, className, briefing, you } = door;
  const name = you?.name;
  useEffect(() => {
    if (name === undefined) return;
    return attend(code, (answer) => {
      setLost(isRefusal(answer));
      if (!isRefusal(answer)) setDoor(answer);
    });
  }, [code, name]);
  useEscort(you?.place?.phase === "ended" ? code : undefined, null);

  const move = moveFrom(null, door);
  if (move && move !== "door") return <Navigate replace to={enter(move)} />;
  return (
    <Page narrow title={className}>
      <div>
        <p className="caption">{className}</p>
        <h1>{words(briefing.title)}</h1>
      </div>
      {lost && (
        <p className="notice danger" role="alert">
          <WifiOff />
          {t("door.lost")}
        </p>
      )}
      <Standing door={door} onJoined={setDoor} />
    </Page>
  );
}

type Props = { door: LessonDoor; onJoined(door: LessonDoor): void };

function Standing({ door, onJoined }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const { open, you, briefing } = door;
  if (you?.removed) return <Status icon={<UserRoundX />} title={t("refusal.removed")} text={t("door.removed")} />;
  if (you?.place) {
    return (
      <>
        <Status icon={<Hourglass />} title={t("door.round-over")} text={t(open ? "door.stay" : "door.closed")} />
        <Link className="button primary" to={`/debrief/${you.place.id}`}>
          <ClipboardList />
          {t("debrief.open")}
        </Link>
      </>
    );
  }
  if (!open) return <Status icon={<DoorClosed />} title={t("door.closed")} />;
  if (!you) return <Naming door={door} onJoined={onJoined} />;
  return (
    <>
      <Status icon={<Hourglass />} title={t("door.in", { name: you.name })} text={t("door.waiting")} />
      {!you.listed && (
        <details key={you.name}>
          <summary>{t("door.unlisted")}</summary>
          <Naming door={{ ...door, known: null }} onJoined={onJoined} />
        </details>
      )}
      <h2>{t("door.meanwhile")}</h2>
      <p>{words(briefing.text)}</p>
    </>
  );
}

function Status({ icon, title, text }: { icon: ReactNode; title: string; text?: string }) {
  return (
    <div className="door-status" role="status">
      {icon}
      <strong>{title}</strong>
      {text && <p>{text}</p>}
    </div>
  );
}

/** A name that the home page could not join with comes with its refusal, as the location's state. */
function Naming({ door: { code, known, you }, onJoined }: Props) {
  const { t } = useTranslation();
  const { state } = useLocation();
  const [earlier, setEarlier] = useState(isRefusal(state) && !you ? state : undefined);
  function send(values: Record<string, string>) {
    setEarlier(undefined);
    return ask<LessonDoor>(`lesson-codes/${code}/learners`, values);
  }
  return (
    <Form<LessonDoor>
      submit={known ? t("join.continue", { name: known }) : t("join.submit")}
      send={send}
      onDone={onJoined}
    >
      {!known && (
        <>
          <NameField
            defaultValue={you?.name ?? lastName()}
            maxLength={LONGEST_LEARNER_NAME}
            autoComplete="name"
            aria-describedby="name-hint"
          />
          <p id="name-hint" className="soft small">
            {t("door.name-hint")}
          </p>
        </>
      )}
      <Refused refusal={earlier} />
    </Form>
  );
}
