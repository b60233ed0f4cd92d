import pg from "pg";

const CONNECT_TIMEOUT_MS = 5_000;

/** Looks without migrating. A database that cannot be reached passes, since opening it will say why. */
export async function holdsUnderstudy(url: string): Promise<boolean> {
  if (!/^postgres(ql)?:\/\//.test(url)) return true;
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    await client.connect();
    const { rows } = await client.query(`SELECT to_regclass('"PlaySession"') IS NOT NULL AS present`);
    return rows[0].present;
  } catch {
    return true;
  } finally {
    await client?.end();
  }
}
