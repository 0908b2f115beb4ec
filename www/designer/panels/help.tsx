import type { VNode } from "preact";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";
import { Drawer } from "./drawer.tsx";

const TOPICS = ["dig", "place", "solvable", "fit", "share"];

export function Help({ desk }: { desk: Desk }): VNode {
  const footer = (
    <>
      <button type="button" onClick={() => desk.open({ type: "new", into: null })}>
        {say("start_from_cave")}
      </button>
      <button type="button" class="primary" onClick={() => desk.open(null)}>
        {say("start_digging")}
      </button>
    </>
  );
  return (
    <Drawer desk={desk} title={say("welcome")} footer={footer}>
      {TOPICS.map((topic) => (
        <p key={topic} class="lesson">
          <Mark outline={symbol(topic)} />
          <span>{say(`help_${topic}`)}</span>
        </p>
      ))}
      <small>{say("credits")}</small>
    </Drawer>
  );
}
