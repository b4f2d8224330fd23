// The words of marks and strips.

import { grouped, type Language } from "../words/phrase.js";

const en = {
  errors: {
    mark: (place: number, term: string, cause: string) => `mark ${place}, "${term}": ${cause}`,
    shape: "write a ring as c3, an arrow as a1>c2 and a box as c3-e5",
    colour: "the colours are king, knight, meeting and ink",
    steps: "write its steps as @3, @3-5 or @3-",
    still: "an arrow must lead to another square",
    offBoard: "it is off the board",
    tooMany: (most: number) => `marks holds more than ${grouped(most)} marks`,
    strip: (most: number) => `up to ${most} steps, such as 0 1 2 3`,
    stripWith: (name: string) => `strip shows stills, so it cannot go with ${name}`,
  },
  shapes: {
    ring: ([square]: string[]) => `A ring on ${square}`,
    arrow: ([from, ...rest]: string[]) => `An arrow from ${from} to ${rest.join(", then ")}`,
    box: ([from, to]: string[]) => `A box from ${from} to ${to}`,
  },
  described: (shape: string, label: string) => `${shape}${label && `: ${label}`}.`,
};

const zh: typeof en = {
  errors: {
    mark: (place, term, cause) => `第 ${place} 个标记“${term}”：${cause}`,
    shape: "圆圈写作 c3，箭头写作 a1>c2，方框写作 c3-e5",
    colour: "颜色只能是 king、knight、meeting 或 ink",
    steps: "步骤写作 @3、@3-5 或 @3-",
    still: "箭头必须指向另一格",
    offBoard: "它在棋盘之外",
    tooMany: (most) => `marks 里的标记超过了 ${grouped(most)} 个`,
    strip: (most) => `最多 ${most} 个步骤，如 0 1 2 3`,
    stripWith: (name) => `strip 显示的是静止画面，不能与 ${name} 同用`,
  },
  shapes: {
    ring: ([square]) => `${square} 上的圆圈`,
    arrow: ([from, ...rest]) => `从 ${from} 到 ${rest.join("，再到 ")} 的箭头`,
    box: ([from, to]) => `从 ${from} 到 ${to} 的方框`,
  },
  described: (shape, label) => `${shape}${label && `：${label}`}。`,
};

export type AuthorWords = typeof en;
export const authorWords: Record<Language, AuthorWords> = { en, zh };
