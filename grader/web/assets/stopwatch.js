// Counts in the browser, so that a running clock does not redraw the page each second.
const REPORT_SECONDS = 5;

export default {
  template: `
    <div class="line stopwatch" :class="{ running }">
      <button class="button quiet" :aria-label="label" :title="label" @click="running ? pause() : start()">
        <i class="material-icons" aria-hidden="true">{{ running ? "pause" : "timer" }}</i>
        <span role="timer">{{ shown }}</span>
      </button>
      <button class="button quiet square" aria-label="Reset the timer" title="Reset the timer" @click="reset">
        <i class="material-icons" aria-hidden="true">replay</i>
      </button>
    </div>`,
  props: { initial: Number },
  data() {
    return { seconds: this.initial, running: false };
  },
  computed: {
    label() {
      return this.running ? "Pause the timer" : "Start the timer";
    },
    shown() {
      const { seconds } = this;
      const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
      const hours = Math.floor(seconds / 3600);
      return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
    },
  },
  mounted() {
    addEventListener("beforeunload", () => this.running && this.report());
  },
  methods: {
    start() {
      if (this.running) return;
      this.running = true;
      const began = performance.now() - 1000 * this.seconds;
      this.ticker = setInterval(() => {
        this.seconds = Math.round((performance.now() - began) / 1000);
        if (this.seconds % REPORT_SECONDS === 0) this.report();
      }, 1000);
    },
    pause() {
      if (!this.running) return;
      this.running = false;
      clearInterval(this.ticker);
      this.report();
    },
    reset() {
      this.pause();
      this.seconds = 0;
      this.report();
    },
    report() {
      this.$emit("elapsed", this.seconds);
    },
  },
};
