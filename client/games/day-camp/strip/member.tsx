import { CloudLightning, Eye, Footprints, MapPinOff, Search, Swords, Zap } from "lucide-react";
import { memo, type PointerEvent } from "react";
import type { Figure } from "../../../../shared/games/day-camp/entities.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { EmotionIcon } from "../figure/emotion-icon.tsx";
import { Avatar } from "../parts/avatar.tsx";
import { Gauge } from "../parts/gauge.tsx";
import { useWording } from "../words/use-wording.ts";
import { NAGGING } from "./hint.ts";
import "./member.css";

export const MARK_ICONS = {
  missing: Search,
  awaited: Footprints,
  quarrel: Swords,
  astray: MapPinOff,
  grudge: CloudLightning,
  watched: Eye,
};
type Mark = keyof typeof MARK_ICONS;

/** A portrait has room for one mark: the most pressing. */
export function markOf({ quarrels, minds, desk, search }: Picture, who: string): Mark | null {
  if (search?.child === who) return "missing";
  if (desk?.errands.some(({ child }) => child === who)) return "awaited";
  if (quarrels.some(({ between }) => between.includes(who))) return "quarrel";
  if (minds.get(who)?.astray) return "astray";
  if (minds.get(who)?.grudge) return "grudge";
  return desk?.watching === who ? "watched" : null;
}

type Props = {
  who: string;
  figure: Figure["data"] | undefined;
  mark: Mark | null;
  /** A counsellor's need for rest. */
  tiredness: number | undefined;
  selected: boolean;
  /** The coach is talking about this child. */
  pointed: boolean;
  carried: boolean;
  onSelect(who: string): void;
  onGrab: ((who: string, event: PointerEvent) => void) | undefined;
};

export const Member = memo(function Member(props: Props) {
  const { who, figure, mark, tiredness, selected, pointed, carried, onSelect, onGrab } = props;
  const { say, name, emotion } = useWording();
  const surge = figure?.surge ?? 0;
  const MarkIcon = mark && MARK_ICONS[mark];
  const energy = tiredness === undefined ? undefined : say("group.energy", { energy: 10 - tiredness });
  const label = [
    name(who),
    figure?.emotion && emotion(figure.emotion),
    surge > 0 && say("surge.level", { surge }),
    mark && say(`mark.${mark}`),
    energy,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <li>
      <button
        type="button"
        className={tiredness === undefined ? "camp-member" : "camp-member leader"}
        aria-label={label}
        title={label}
        aria-pressed={selected}
        data-teaches={pointed ? "child" : undefined}
        data-surge={surge}
        data-movable={onGrab !== undefined}
        data-carried={carried}
        onClick={() => onSelect(who)}
        onPointerDown={(event) => onGrab?.(who, event)}
      >
        <span className="camp-member-face">
          <Avatar who={who} size={54} face={figure?.face} />
          {figure?.emotion && (
            <span className="camp-badge feeling">
              <EmotionIcon emotion={figure.emotion} size={17} />
            </span>
          )}
          {surge > 0 && (
            <span className="camp-badge surge">
              <Zap />
              {surge}
            </span>
          )}
          {MarkIcon && (
            <span className={`camp-badge mark ${mark}`}>
              <MarkIcon />
            </span>
          )}
          {tiredness !== undefined && (
            <Gauge
              label={energy ?? ""}
              value={10 - tiredness}
              most={10}
              tone={tiredness >= NAGGING ? "danger" : "good"}
            />
          )}
        </span>
        <span className="camp-member-name">{name(who)}</span>
      </button>
    </li>
  );
});
