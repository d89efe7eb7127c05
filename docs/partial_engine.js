// An honest partial engine: it gains food and draws cards while no bird is on any mat.
// Judge it with:  wingsim run --engine "node docs/partial_engine.js"
const readline = require("node:readline");

class Stop extends Error {
  constructor(result, reason) {
    super(reason);
    this.result = result;
  }
}

function playTurn({ position, luck, intentions }, unused) {
  const take = (...kinds) => {
    const at = [...unused].find((index) => kinds.includes(intentions[index].of ?? intentions[index].kind));
    if (at === undefined) throw new Stop("needs", kinds.join(" or "));
    unused.delete(at);
    return intentions[at];
  };
  const remove = (pile, name) => {
    if (!pile.includes(name)) throw new Stop("refused", `there is no ${name} to take`);
    return pile.splice(pile.indexOf(name), 1)[0];
  };
  const { players, tray, deck } = position;
  const player = players.find((seat) => seat.name === position.active_player);
  const { action, trade } = take("action");
  if (players.some((seat) => Object.values(seat.rows).flat().length)) throw new Stop("unsupported", "birds");
  if (deck.length < 5) throw new Stop("unsupported", "a deck that may run out");
  if (trade) throw new Stop("refused", "an empty row offers no trade");

  if (action === "gain_food") {
    let pick, rerolled;
    while ((pick = take("take_die", "reroll")).kind === "reroll") {
      if (new Set(position.feeder).size > 1) throw new Stop("refused", "the dice differ");
      position.feeder = rerolled = luck.rolls.shift();
    }
    if (rerolled && pick.kind === "stop") throw new Stop("refused", "a reroll commits the player to a die");
    if (pick.kind === "take_die") {
      if (!remove(position.feeder, pick.face).includes(pick.food)) throw new Stop("refused", "the wrong food");
      player.food[pick.food] += 1;
      if (!position.feeder.length) position.feeder = luck.rolls.shift();
    }
  } else if (action === "draw_cards") {
    const pick = take("draw_card");
    if (pick.kind === "draw_card") player.hand.push(pick.bird ? remove(tray, pick.bird) : deck.shift());
  } else {
    throw new Stop("unsupported", action);
  }
  while (tray.length < 3) tray.push(deck.shift());
  player.cubes -= 1;
  // It does not know whose turn is next, so it leaves that out.
  return { players, tray, deck, feeder: position.feeder };
}

const say = (message) => console.log(JSON.stringify(message));
say({ protocol: 1, name: "The partial example", supports: ["stated_dice"] });
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  const unused = new Set(request.intentions.keys());
  try {
    const position = playTurn(request, unused);
    say({ id: request.id, result: "done", position, unused: [...unused] });
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    say({ id: request.id, result: stop.result, reason: stop.message, unused: [...unused] });
  }
});
