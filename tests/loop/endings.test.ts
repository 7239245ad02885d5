import { expect, test } from "vitest";
import { useLoopWorld } from "../support/loop-world";

const newPerson = useLoopWorld();
const typesOf = ({ recorded }) => recorded.map(({ type }) => type);

test("Insights hears of an answer that failed, and of its retry", async () => {
  const person = newPerson();
  person.model.enqueue(new Error("The model is down."));
  const { message } = await person.send({ message: "Hello" });
  await person.finished(person.chat.regenerate(message.id, {}));
  expect(typesOf(person)).toEqual(["request", "failed", "retried"]);
});

test("Insights hears of an answer that was stopped", async () => {
  const person = newPerson();
  person.model.enqueue(["Well", new Promise(() => {})]);
  const { signal } = new AbortController();
  for await (const { event, data } of (await person.chat.send({ message: "Hello" })).events({ signal }))
    if (event === "start") await person.chat.stopAnswer(data.conversation_id);
  expect(typesOf(person)).toEqual(["request", "stopped"]);
});
