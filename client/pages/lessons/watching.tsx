import { WifiOff } from "lucide-react";
import { useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { Site } from "../../../shared/protocol/http.ts";
import type { Lesson } from "../../../shared/protocol/lessons.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { need } from "../../api.ts";
import { linkForOthers } from "../../links.ts";
import { WallLink } from "./wall-link.ts";
import "./watching.css";

/** What the wall and the projector both start from. */
export async function loadLesson(id = "") {
  const [lesson, site] = await Promise.all([need<Lesson>(`lessons/${encodeURIComponent(id)}`), need<Site>("site")]);
  return { lesson, joinLink: linkForOthers(site, `/join/${lesson.code}`), link: new WallLink(lesson.id) };
}

export function useWall(link: WallLink) {
  const watched = useSyncExternalStore(link.subscribe, link.watched);
  if (isRefusal(watched.link)) throw watched.link;
  return { wall: watched.wall, lost: watched.link === "lost" };
}

export function LinkLost() {
  const { t } = useTranslation();
  return (
    <p className="link-lost" role="alert">
      <WifiOff />
      {t("wall.lost")}
    </p>
  );
}
