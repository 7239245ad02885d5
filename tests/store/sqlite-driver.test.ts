import { afterAll, expect, test } from "vitest";
import { openConnection } from "@/lib/store/sqlite/open-connection";

// Which driver this tests depends on the version of Node. CI runs it on both.
const connection = openConnection(":memory:");
connection.exec(`
  pragma foreign_keys = on;
  create table parent (id text primary key, name text unique);
  create table child (parent text references parent (id));
  insert into parent values ('a', 'Ann');`);
afterAll(() => connection.close());

test.each([
  ["text", "naïve 😀"],
  ["a time", 1_800_000_000_000],
  ["null", null],
  ["bytes", Buffer.from([0, 255])],
  ["no bytes", Buffer.alloc(0)],
])("%s comes back as it went in", (_, value) => {
  expect(connection.prepare("select ? as value").run([value]).rows).toStrictEqual([{ value }]);
});

test.each([
  ["select * from parent where id = ?", true],
  ["with recursive n(i) as (select 1 union select i from n) select * from n, parent", true],
  ["update parent set name = ? returning id", false],
  ["with gone as (select 'a') delete from parent where id in gone returning id", false],
  ["delete from child", false],
])("%s only reads: %s", (sql, isRead) => {
  expect(connection.prepare(sql).isRead()).toBe(isRead);
});

test.each([
  ["insert into parent values ('a', 'Bo')", "SQLITE_CONSTRAINT_PRIMARYKEY"],
  ["insert into parent values ('b', 'Ann')", "SQLITE_CONSTRAINT_UNIQUE"],
  ["insert into child values ('z')", "SQLITE_CONSTRAINT_FOREIGNKEY"],
])("%s fails with %s", (sql, code) => {
  expect(() => connection.prepare(sql).run()).toThrow(expect.objectContaining({ code }));
});

test("a row id too large for a JavaScript number does not fail the write", () => {
  expect(connection.prepare("insert into child (rowid) values (1 << 60)").run().changes).toBe(1);
});
