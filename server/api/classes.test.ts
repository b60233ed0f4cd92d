import { expect, test } from "vitest";
import type { ClassDetail, Enrolment, Learner, RosterImport } from "../../shared/protocol/classes.ts";
import type { Site } from "../../shared/protocol/http.ts";
import type { LessonDoor } from "../../shared/protocol/lessons.ts";
import { PASSWORD } from "../testing/device.ts";
import { toyServer } from "../testing/toy-server.ts";

const { address, device, setupLink } = await toyServer();
const teacher = device();
await teacher.signUp(setupLink, "teacher");

async function newClass(...people: object[]) {
  const { id } = await teacher.ok<{ id: string }>("/classes", { name: "Year 2" });
  const path = `/classes/${id}`;
  await teacher.ok(`${path}/learners`, { people });
  const detail = () => teacher.ok<ClassDetail>(path);
  const invite = async () => (await teacher.ok<{ token: string }>(`${path}/invitations`, {})).token;
  const launch = () => teacher.ok<{ code: string }>(`${path}/lessons`, { scenario: "toy", plan: {} });
  return { id, path, detail, invite, launch, learners: (await detail()).learners as [Learner, Learner] };
}

async function upload(path: string, body: string): Promise<RosterImport> {
  const cookie = [...teacher.cookies].map((pair) => pair.join("=")).join("; ");
  const headers = { cookie, "content-type": "application/octet-stream" };
  return (await fetch(`${address}/api${path}`, { method: "POST", headers, body })).json() as Promise<RosterImport>;
}

test("a preview stores nothing, and an import keeps links and adopts someone who typed their name", async () => {
  const { path, detail, launch, learners } = await newClass(
    { name: "Ana Roux", email: "ana@example.org" },
    { name: "Bo Li" },
  );
  await device().ok(`/lesson-codes/${(await launch()).code}/learners`, { name: "zoe petit" });
  const before = await detail();
  const roster = "name,email,group\nAna Blanc,ana@example.org,A\nBo Li,,\nZoé Petit,,B\nMax Roy,,B";

  const { changes } = await upload(`${path}/roster?mode=preview`, roster);
  expect(changes.map(({ kind }) => kind)).toEqual(["changed", "unchanged", "changed", "new"]);
  expect(await detail()).toEqual(before);

  await upload(`${path}/roster`, roster);
  expect((await detail()).learners).toMatchObject([
    { ...learners[0], name: "Ana Blanc", group: "A" },
    learners[1],
    { id: before.learners[2]?.id, name: "Zoé Petit", listed: true },
    { name: "Max Roy" },
  ]);
});

test("a roster with an error imports nobody, and one past the limit is refused", async () => {
  const { path, detail } = await newClass();
  expect(await upload(`${path}/roster`, "name,email\nAna Roux,\n,bo@example.org")).toMatchObject({
    problems: [{ severity: "error", text: { fr: expect.stringContaining("Ligne 3") } }],
  });
  expect(await upload(`${path}/roster`, "a".repeat(5 * 1024 * 1024 + 1))).toMatchObject({ refused: "too-large" });
  expect((await detail()).learners).toEqual([]);
});

test("adding or editing one learner never overwrites another, in this class or any other", async () => {
  const {
    path,
    learners: [ana, bo],
  } = await newClass({ name: "Ana Roux", email: "ana@example.org" }, { name: "Bo Li" });
  const refused = async (to: string, body: object) => (await teacher.call<{ refused: string }>(to, body)).body.refused;
  expect(await refused(`${path}/learners`, { people: [{ name: "bo li" }], mode: "add" })).toBe("name-taken");
  expect(await refused(`${path}/learners/${bo.id}`, { name: "Bo Li", email: "ANA@example.org" })).toBe("email-taken");
  const other = await newClass();
  expect(await refused(`${other.path}/learners/${ana.id}`, { name: "Nobody" })).toBe("not-found");
  expect(await refused(`${other.path}/learners/${ana.id}/link`, {})).toBe("not-found");
});

test("colleagues join by a link that works once, and the last one cannot leave", async () => {
  const { id, path, detail, invite } = await newClass();
  const colleague = device();
  await colleague.signUp(await invite(), "colleague");
  const [joined, founder] = (await colleague.ok<ClassDetail>(path)).colleagues;

  const kept = await invite();
  await teacher.ok(`${path}/colleagues/${joined?.id}/remove`, {});
  expect((await colleague.call(path)).status).toBe(403);
  expect((await colleague.call("/invitations/accept", { token: kept })).status).toBe(410);
  expect((await teacher.call(`${path}/colleagues/${founder?.id}/remove`, {})).body).toMatchObject({
    refused: "limit-reached",
  });

  const token = await invite();
  await teacher.ok("/invitations/accept", { token });
  expect(await colleague.ok("/invitations/accept", { token })).toEqual({ id });
  expect((await detail()).colleagues).toHaveLength(2);
  expect((await device().call("/invitations/check", { token })).status).toBe(410);
});

test("a shared device is the last learner who opened their link, until it is forgotten or the link renewed", async () => {
  const {
    path,
    launch,
    learners: [ana, bo],
  } = await newClass({ name: "Ana Roux" }, { name: "Bo Li" });
  const { code } = await launch();
  const tablet = device();
  const enrolments = async () => (await tablet.ok<{ learners: Enrolment[] }>("/me")).learners;
  await tablet.ok("/me", { token: ana.token });
  await tablet.ok(`/lesson-codes/${code}/learners`, {});
  await tablet.ok("/me", { token: bo.token });
  expect(await enrolments()).toMatchObject([{ name: "Bo Li", className: "Year 2", lessons: [{ code }] }]);
  expect(await tablet.ok<LessonDoor>(`/lesson-codes/${code}`)).toMatchObject({ known: "Bo Li", you: null });

  await tablet.ok("/me/forget", {});
  expect(await enrolments()).toEqual([]);

  await tablet.ok("/me", { token: bo.token });
  await teacher.ok(`${path}/learners/${bo.id}/link`, {});
  expect(await enrolments()).toEqual([]);
  expect((await tablet.call("/me", { token: bo.token })).status).toBe(410);
});

test("changing a password takes the current one, and signs other browsers out", async () => {
  const [elsewhere, email, password] = [device(), "teacher@example.org", "a newer password"];
  await elsewhere.ok("/sign-in", { email, password: PASSWORD });
  expect((await teacher.call("/password", { current: "a wrong guess", password })).status).toBe(401);
  await teacher.ok("/password", { current: PASSWORD, password });
  expect((await teacher.ok<Site>("/site")).account).toMatchObject({ email });
  expect((await elsewhere.ok<Site>("/site")).account).toBeNull();
  await elsewhere.ok("/sign-in", { email, password });
});
