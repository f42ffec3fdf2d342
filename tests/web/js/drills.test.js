/** What a learner marks in a drill, and the queue that fetches drills ahead. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Changes } from "../../../src/skyscrapers/web/site/static/learn/changes.js";
import { DrillQueue } from "../../../src/skyscrapers/web/site/static/learn/drill_queue.js";
import { useTransport } from "../../../src/skyscrapers/web/site/static/lib/api.js";

test("a change is taken back by repeating it, and a height replaces a cell's strikes", () => {
  const changes = new Changes();
  const [one, two] = [1, 2].map((value) => ({ cell: "r1c1", value }));
  assert.deepEqual([one, two, one].map((change) => changes.toggle(change, false)), [true, true, false]);
  assert.deepEqual(changes.eliminations, [two]);
  changes.toggle(one, true);
  assert.deepEqual([changes.placements, changes.eliminations], [[one], []]);
  changes.toggle({ cell: "r1c1", value: 0 }, false);
  assert.deepEqual(changes.placements, []);
});

test("the next drill is ordered ahead, and a failure gets a fresh try", async () => {
  let orders = 0;
  useTransport(async () => {
    orders += 1;
    return orders === 1 ? { status: 400, reply: { message: "Late" } } : { status: 200, reply: orders };
  });
  const queue = new DrillQueue("ceiling");
  assert.deepEqual(await queue.take(), { failure: "Late" });
  assert.deepEqual([await queue.take(), orders], [{ drill: 2 }, 3]);
  const pending = queue.take();
  queue.cancel();
  assert.equal(await pending, null);
});
