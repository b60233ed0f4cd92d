import { useTranslation } from "react-i18next";

/** A team formed from a group bears its name. Its number stays, because a large group makes several teams. */
export function useTeamName(): (number: number, name: string | null) => string {
  const { t } = useTranslation();
  return (number, name) => [t("lessons.team", { number }), ...(name ? [name] : [])].join(" · ");
}
