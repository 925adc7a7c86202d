import { writePartyFile } from "../../formats/party-file/write";
import type { Party } from "../../model/party";
import { download } from "../controls/download";

/** Downloads the party file. */
export function exportParty(party: Party): void {
  const text = `${JSON.stringify(writePartyFile(party), null, 2)}\n`;
  download(`${party.name}.haversack.json`, text, "application/json");
}
