import { sql, type Kysely } from "kysely";
import { searchIndex, TITLE_POSITION } from "../search/search-index";
import type { Tables } from "../tables";
import type { MigrationStep } from "./migration";

const AT_ONCE = 200;
const SIGNED_WORD = /\p{L}[+#]/u;

interface Row {
  id: string;
  number: number;
  position: number;
  text: string;
}

const QUERIES = [
  (
    after: string,
  ) => sql<Row>`select id, number, ${sql.lit(TITLE_POSITION)} as position, title as text from conversations
    where id > ${after} and (title like '%+%' or title like '%#%') order by id limit ${sql.lit(AT_ONCE)}`,
  (after: string) => sql<Row>`select m.id, c.number, m.position, m.content as text
    from messages m join conversations c on c.id = m.conversation_id
    where m.id > ${after} and (m.content like '%+%' or m.content like '%#%') order by m.id limit ${sql.lit(AT_ONCE)}`,
];

/** "C++" and "C#" were indexed as "c". */
export const indexSigns: MigrationStep = async (db, dialect) => {
  const index = searchIndex({ db: db as Kysely<Tables>, dialect });
  for (const query of QUERIES) {
    for (let after: string | undefined = ""; after !== undefined;) {
      const { rows }: { rows: Row[] } = await query(after).execute(db);
      await index.putAll(rows.filter(({ text }) => SIGNED_WORD.test(text)));
      after = rows[AT_ONCE - 1]?.id;
    }
  }
};
