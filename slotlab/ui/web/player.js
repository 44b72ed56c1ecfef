// Plays and scrubs through the steps of the walk in the browser, with no trip to the server.
class Player {
  constructor(element, draw) {
    element.innerHTML = `<button class="sl-button"></button>
      <input type="range" min="0" aria-label="Step of the walk"><output></output>`;
    [this.button, this.range, this.output] = element.children;
    Object.assign(this, { element, draw });
    this.button.onclick = () => (this.timer ? this.pause() : this.play());
    this.range.oninput = () => {
      this.pause();
      this.go(this.range.valueAsNumber);
    };
  }

  // `steps` holds the iteration that each frame shows. New scores start at their last frame.
  load(steps) {
    this.steps = steps;
    this.range.max = steps.length - 1;
    this.element.hidden = steps.length < 2;
    this.pause();
    this.go(steps.length - 1);
  }

  go(frame) {
    this.range.value = this.frame = frame;
    this.output.value = frame ? `Step ${this.steps[frame]} of ${this.steps.at(-1)}` : "Baseline";
    this.draw(frame);
  }

  play() {
    const last = this.steps.length - 1;
    if (this.frame === last) this.go(0);
    this.button.textContent = "Pause";
    // Nearly all the movement is in the first steps, so those are shown slowly.
    const advance = () => {
      this.go(this.frame + 1);
      if (this.frame === last || !this.element.isConnected) this.pause();
      else this.timer = setTimeout(advance, Math.max(120, 800 / this.frame));
    };
    this.timer = setTimeout(advance, 800);
  }

  pause() {
    this.timer = clearTimeout(this.timer);
    this.button.textContent = "Play the walk";
  }
}
