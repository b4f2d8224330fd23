// Every `cause` that the wasm throws or reports. A test holds the codes equal to the crate's.

import type { JudgeFormat } from "../types.js";

/** A problem or an argument was refused. */
export type ProblemFault =
  | { code: "outOfRange"; field: string; min: number; max: number; value: number }
  | { code: "offBoard"; field: string; x: number; y: number; width: number; height: number }
  | { code: "onWall"; field: string; x: number; y: number }
  | { code: "maskLength"; expected: number; found: number }
  | { code: "damagedWalls"; width: number; height: number }
  | { code: "motionlessPiece" }
  | { code: "tooLargeToTrace"; width: number; height: number }
  | { code: "outOfMemory" }
  | { code: "wrongType"; field: string; expected: string; found: string }
  | { code: "unknownKey"; key: string; scene: string; known: string };

/** A text board or judge input was refused. A value that does not apply is zero or empty. */
export interface TextFault {
  code:
    | "textTooLarge"
    | "emptyBoard"
    | "boardTooLarge"
    | "unknownSquare"
    | "unknownTerrain"
    | "raggedRow"
    | "duplicatePiece"
    | "badHeader"
    | "wrongRowCount"
    | "sharedSquare"
    | "closedSquare"
    | "notWhole"
    | "thousandsSeparators"
    | "missingNumber"
    | "tooFewNumbers"
    | "tooManyNumbers"
    | "otherFormat"
    | "needlessCount"
    | "numberTooSmall"
    | "numberTooLarge"
    | "caseOffBoard"
    | "countedFromOne"
    | "countedFromZero";
  line: number;
  column: number;
  case: number;
  field: string;
  found: string;
  expected: string;
  /** Another format that the text would fit. */
  lookalike: JudgeFormat | "";
}

export type Fault = ProblemFault | TextFault;
