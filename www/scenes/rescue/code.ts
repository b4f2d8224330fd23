import type { Brief, Routine } from "../../code/routine.js";

const routine = ({ say, problem: { placed } }: Brief, source: string): Routine => ({
  purpose: say.purposes.lockstep,
  movers: [
    { name: "steps", piece: "king" },
    { name: "jumps", piece: "knight" },
  ],
  source,
  main: "rescue",
  given: [
    { name: "king_at", squares: placed[0], kind: "one" },
    { name: "knight_at", squares: placed[1], kind: "one" },
  ],
  returns: "count",
});

export function python(brief: Brief): Routine {
  const { say, mistake } = brief;
  const timed = `def timed(start, moves):
    """${say.parity}"""

    def onward(state):
        here, odd = state
        return [(there, not odd) for there in moves(here)]

    return Wave([(start, False)], onward)\n\n\n`;
  const wave = (start: string, moves: string) =>
    mistake ? `Wave([${start}], ${moves}) @begin @faulty` : `timed(${start}, ${moves}) @begin`;
  return routine(
    brief,
    `${mistake ? "" : timed}def stuck(wave):
    return len(wave.dist) == 1


def rescue(king_at, knight_at):
    @[
    king = ${wave("king_at", "steps")}
    knight = ${wave("knight_at", "jumps")}
    while king.queue or knight.queue:
        if meeting(king, knight):${mistake ? " @faulty" : ""}
            return king.depth @found
        grow(king) @grow:0
        grow(knight) @grow:1
        if stuck(king) or stuck(knight):
            break  # ${say.stuck}
    return -1 @none
    @]`,
  );
}

export function cpp(brief: Brief): Routine {
  const { say, mistake } = brief;
  const timed = `// ${say.parity}
using State = pair<Square, bool>;

Wave<State> timed(Square start, vector<Square> (*moves)(Square)) {
    auto onward = [moves](State state) {
        vector<State> found;
        for (Square there : moves(state.first)) found.push_back({there, !state.second});
        return found;
    };
    return Wave<State>({{start, false}}, onward);
}\n\n`;
  const wave = (name: string, moves: string) =>
    mistake
      ? `Wave<Square> ${name}({${name}_at}, ${moves}); @begin @faulty`
      : `auto ${name} = timed(${name}_at, ${moves}); @begin`;
  return routine(
    brief,
    `${mistake ? "" : timed}bool stuck(const Wave<${mistake ? "Square" : "State"}>& wave) { return wave.dist.size() == 1; }

int rescue(Square king_at, Square knight_at) {
    @[
    ${wave("king", "steps")}
    ${wave("knight", "jumps")}
    while (!king.queue.empty() ||
            !knight.queue.empty()) {
        if (meeting(king, knight))${mistake ? " @faulty" : ""}
            return king.depth; @found
        grow(king); @grow:0
        grow(knight); @grow:1
        if (stuck(king) || stuck(knight)) break;  // ${say.stuck}
    }
    return -1; @none
    @]
}`,
  );
}
