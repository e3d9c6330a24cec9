// Times the device's engine on the page's own thread, in milliseconds.
({ settings, games }) => {
  const timed = (work) => {
    const began = performance.now();
    return [work(), performance.now() - began];
  };
  const firstSolves = [];
  const answers = [];
  const lastAnswers = [];
  for (let number = 0; number < games; number++) {
    const seed = number.toString(16).padStart(64, "0");
    let saved = engine.begin(settings, { id: "timed", seed });
    firstSolves.push(timed(() => engine.prepare(saved))[1]);
    for (let game = engine.view(saved); game.turn; ) {
      const [tiles] = game.turn.moves;
      const [next, taken] = timed(() => {
        saved = engine.act(saved, tiles ? { type: "shut", tiles } : { type: "roll" });
        return engine.view(saved, game.event_count);
      });
      answers.push(taken);
      if (next.result) lastAnswers.push(taken);
      game = next;
    }
  }
  lastAnswers.sort((one, other) => one - other);
  return { first: firstSolves[0], last: lastAnswers[games >> 1], worst: Math.max(...answers) };
};
