import { useTranslation } from "react-i18next";
import { useText } from "../../texts/use-text.ts";
import type { Outline } from "./outline.ts";

type Props = { outline: Outline; tick: number; onPick(tick: number): void };

export function ChapterPicker({ outline: { chapters }, tick, onPick }: Props) {
  const { t } = useTranslation();
  const words = useText();
  return (
    <select
      className="review-chapter"
      aria-label={t("review.chapters")}
      value={chapters.findLast(({ start }) => start <= tick)?.start}
      onChange={(event) => onPick(Number(event.currentTarget.value))}
    >
      {chapters.map(({ start, title }, index) => (
        <option key={start} value={start}>
          {index + 1}. {words(title)}
        </option>
      ))}
    </select>
  );
}
