import type { Options } from "../../model/party";
import type { Bearer, Gear } from "../../model/tree";
import { burdened } from "../attempting";
import type { Attempt } from "../rule-set";
import { formatSpeed, HEAVILY_ENCUMBERED, judge, NO_HAULING_RULE } from "./judge";
import { formatBulk } from "./ratings";

export function attempt(bearer: Bearer, burden: Gear | Bearer, options: Options): Attempt {
  const { load, status, speed, halted, penalties } = judge(burdened(bearer, burden), options);
  const reasons = [
    `That makes ${formatBulk(load)}: ${status.label}, at speed ${formatSpeed(speed)}.`,
    ...penalties.map(({ text }) => `${text}.`),
  ];
  if (halted) return { answer: "no", reasons: [...reasons, NO_HAULING_RULE] };
  return { answer: status === HEAVILY_ENCUMBERED ? "stagger" : "carry", reasons };
}
