import { createHash, randomBytes, randomInt } from "node:crypto";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import type { Invited } from "../../shared/protocol/classes.ts";
import { type Account, LONGEST_PASSWORD, SHORTEST_PASSWORD } from "../../shared/protocol/http.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { PrismaClient } from "./generated/client.ts";

const DAY_SECONDS = 24 * 60 * 60;
const INVITATION_DAYS = 7;
const SIGN_IN_DAYS = 30;

/** Values for `Set-Cookie`. */
export type Cookies = { cookies: string[] };

function authOn(prisma: PrismaClient, secret: string) {
  return betterAuth({
    secret,
    // Its HTTP handler is not mounted, so nobody can sign up without a link, and this address is never used.
    baseURL: "http://localhost",
    database: prismaAdapter(prisma, { provider: "postgresql" }),
    emailAndPassword: { enabled: true, minPasswordLength: SHORTEST_PASSWORD, maxPasswordLength: LONGEST_PASSWORD },
    session: { expiresIn: SIGN_IN_DAYS * DAY_SECONDS, disableSessionRefresh: true },
    // A classroom connects over plain HTTP, where browsers drop Secure cookies.
    advanced: { useSecureCookies: false, cookiePrefix: "understudy" },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

/** Instructors' accounts. Players have none. */
export class Accounts {
  private constructor(
    private readonly prisma: PrismaClient,
    private readonly auth: ReturnType<typeof authOn>,
  ) {}

  static async open(prisma: PrismaClient): Promise<Accounts> {
    const name = "cookie-secret";
    await prisma.setting.createMany({
      data: { name, value: randomBytes(32).toString("base64url") },
      skipDuplicates: true,
    });
    const { value } = await prisma.setting.findUniqueOrThrow({ where: { name } });
    return new Accounts(prisma, authOn(prisma, value));
  }

  async exist(): Promise<boolean> {
    return (await this.#firstId()) !== undefined;
  }

  /** The token of a one-time link. A link for the first account replaces the one before. */
  async invite(first: boolean, classId: string | null = null): Promise<string> {
    const token = randomBytes(24).toString("base64url");
    if (first) await this.prisma.invitation.deleteMany({ where: { first } });
    const expiresAt = new Date(Date.now() + INVITATION_DAYS * DAY_SECONDS * 1000);
    await this.prisma.invitation.create({ data: { tokenHash: hashOf(token), first, classId, expiresAt } });
    return token;
  }

  async invitation(token: string): Promise<Invited | Refusal> {
    const found = await this.prisma.invitation.findFirst({ where: validInvitation(token), include: { class: true } });
    return found ? { ok: true, ...(found.class && { className: found.class.name }) } : refuse("link-used");
  }

  /** Joins the invitation's class. One who teaches it already, such as its sender, does not use the link up. */
  async accept(token: string, userId: string): Promise<{ id: string } | Refusal> {
    const where = validInvitation(token);
    return this.prisma.$transaction(async (transaction) => {
      const classId = (await transaction.invitation.findFirst({ where }))?.classId;
      if (!classId) return refuse("link-used");
      if ((await transaction.teacher.count({ where: { classId, userId } })) > 0) return { id: classId };
      if ((await transaction.invitation.deleteMany({ where })).count === 0) return refuse("link-used");
      await transaction.teacher.createMany({ data: { classId, userId }, skipDuplicates: true });
      return { id: classId };
    });
  }

  async signUp(token: string, body: { name: string; email: string; password: string }): Promise<Cookies | Refusal> {
    const where = validInvitation(token);
    const invitation = await this.prisma.invitation.findFirst({ where });
    // Of two people who use one link at once, only one deletes it.
    if (!invitation || (await this.prisma.invitation.deleteMany({ where })).count === 0) return refuse("link-used");
    try {
      const signedUp = await this.auth.api.signUpEmail({ body, returnHeaders: true });
      const { classId } = invitation;
      if (classId) await this.prisma.teacher.create({ data: { classId, userId: signedUp.response.user.id } });
      return cookiesIn(signedUp);
    } catch (failure) {
      await this.prisma.invitation.create({ data: invitation });
      if (isAPIError(failure) && failure.body?.code?.startsWith("USER_ALREADY_EXISTS")) return refuse("email-taken");
      throw failure;
    }
  }

  async signIn(body: { email: string; password: string }): Promise<Cookies | Refusal> {
    try {
      return cookiesIn(await this.auth.api.signInEmail({ body, returnHeaders: true }));
    } catch (failure) {
      if (isAPIError(failure) && failure.statusCode < 500) return refuse("wrong-password");
      throw failure;
    }
  }

  async signOut(cookie: string): Promise<Cookies> {
    return cookiesIn(await this.auth.api.signOut({ headers: new Headers({ cookie }), returnHeaders: true }));
  }

  /** Every other browser is signed out. */
  async changePassword(cookie: string, currentPassword: string, newPassword: string): Promise<Cookies | Refusal> {
    const body = { currentPassword, newPassword, revokeOtherSessions: true };
    try {
      return cookiesIn(
        await this.auth.api.changePassword({ body, headers: new Headers({ cookie }), returnHeaders: true }),
      );
    } catch (failure) {
      if (isAPIError(failure) && failure.statusCode < 500) return refuse("wrong-password");
      throw failure;
    }
  }

  /** Sets a random password, and signs the account out everywhere. */
  async resetPassword(typed: string): Promise<{ email: string; password: string } | Refusal> {
    const user = await this.prisma.user.findUnique({ where: { email: typed.trim().toLowerCase() } });
    if (!user) return refuse("not-found");
    const password = randomPassword();
    const hash = await (await this.auth.$context).password.hash(password);
    await this.prisma.$transaction([
      this.prisma.account.updateMany({
        where: { userId: user.id, providerId: "credential" },
        data: { password: hash },
      }),
      this.prisma.session.deleteMany({ where: { userId: user.id } }),
    ]);
    return { email: user.email, password };
  }

  async emails(): Promise<string[]> {
    return (await this.prisma.user.findMany({ orderBy: { email: "asc" } })).map(({ email }) => email);
  }

  /** `cookie` is the request's whole `Cookie` header. */
  async whoIs(cookie: string): Promise<Account | null> {
    const signedIn = await this.auth.api.getSession({ headers: new Headers({ cookie }) });
    if (!signedIn) return null;
    const { id, name, email } = signedIn.user;
    return { id, name, email, first: id === (await this.#firstId()) };
  }

  async #firstId(): Promise<string | undefined> {
    return (await this.prisma.user.findFirst({ orderBy: { createdAt: "asc" }, select: { id: true } }))?.id;
  }
}

/** 79 bits, in four groups of characters that cannot be mistaken for one another when read aloud or copied by hand. */
function randomPassword(): string {
  const characters = "abcdefghjkmnpqrstuvwxyz23456789";
  const group = () => Array.from({ length: 4 }, () => characters[randomInt(characters.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function validInvitation(token: string) {
  return { tokenHash: hashOf(token), expiresAt: { gt: new Date() } };
}

function cookiesIn({ headers }: { headers: Headers }): Cookies {
  return { cookies: headers.getSetCookie() };
}
