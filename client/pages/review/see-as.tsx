import { useTranslation } from "react-i18next";
import { SeatBadge, seatColour } from "../../components/seat-badge.tsx";
import type { CastMember } from "../../games/contract.ts";
import { useText } from "../../texts/use-text.ts";

type Props = {
  cast: readonly CastMember[];
  seat: string | null;
  overview: string;
  onChange(seat: string | null): void;
};

export function SeeAs({ cast, seat, overview, onChange }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const member = cast.find(({ id }) => id === seat);
  return (
    <label className="role-banner see-as" style={member && seatColour(member)}>
      {member && <SeatBadge seat={member} npc={member.player === null} />}
      <strong>{t("review.see-as")}</strong>
      <select value={seat ?? ""} onChange={(event) => onChange(event.currentTarget.value || null)}>
        <option value="">{overview}</option>
        {cast.map(({ id, name, player }) => (
          <option key={id} value={id}>
            {words(name)} · {player ?? t("site.npc")}
          </option>
        ))}
      </select>
    </label>
  );
}
