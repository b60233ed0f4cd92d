import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import "./records.css";

type Props = { title: string; facts?: string; back: { to: string; label: string }; children?: ReactNode };

export function Heading({ title, facts, back, children }: Props) {
  return (
    <header className="records-heading">
      <Link className="button quiet screen-only" to={back.to}>
        <ArrowLeft />
        {back.label}
      </Link>
      <div className="row apart">
        <div>
          <h1>{title}</h1>
          {facts && <p className="soft">{facts}</p>}
        </div>
        <div className="row screen-only">{children}</div>
      </div>
    </header>
  );
}
