import type { Color, Random } from '@oodseg/core';
import { mix } from './paint.js';
import type { Vector } from './stage.js';

interface Conditions {
  readonly zenith: Color;
  /** Also the colour of haze. */
  readonly horizon: Color;
  readonly cloud: Color;
  /** Light from the whole sky, and from the sun; 255 leaves a colour as it is. */
  readonly skylight: Color;
  readonly sunlight: Color;
  /** The distance in metres at which haze hides half of what is there. */
  readonly visibility: number;
  readonly isRaining?: boolean;
  readonly areLampsOn?: boolean;
}

/** The light and air of one scene. */
export interface Weather extends Conditions {
  /** A unit vector towards the sun. */
  readonly sun: Vector;
  readonly cloudCover: number;
  /** Where in the noise this scene's clouds are taken from. */
  readonly cloudOffset: number;
}

const CLEAR: Conditions = {
  zenith: [62, 126, 214],
  horizon: [192, 216, 238],
  cloud: [250, 250, 252],
  skylight: [160, 170, 192],
  sunlight: [150, 135, 104],
  visibility: 420,
};

const OVERCAST: Conditions = {
  zenith: [152, 164, 182],
  horizon: [214, 218, 224],
  cloud: [226, 228, 232],
  skylight: [205, 208, 214],
  sunlight: [36, 36, 34],
  visibility: 260,
};

const SUNSET: Conditions = {
  zenith: [84, 108, 176],
  horizon: [252, 190, 134],
  cloud: [250, 176, 156],
  skylight: [152, 138, 156],
  sunlight: [170, 108, 44],
  visibility: 300,
};

const DUSK: Conditions = {
  zenith: [26, 38, 88],
  horizon: [126, 116, 156],
  cloud: [82, 80, 120],
  skylight: [112, 116, 150],
  sunlight: [26, 20, 18],
  visibility: 240,
  areLampsOn: true,
};

const FOG: Conditions = { ...OVERCAST, zenith: [192, 198, 206], visibility: 45 };

const RAIN: Conditions = {
  zenith: [96, 108, 126],
  horizon: [168, 178, 190],
  cloud: [146, 154, 166],
  skylight: [162, 170, 186],
  sunlight: [20, 20, 20],
  visibility: 110,
  isRaining: true,
  areLampsOn: true,
};

/** One kind of weather, shifted a little towards another so that no two scenes are lit alike. */
export function randomWeather(random: Random): Weather {
  const kinds = [CLEAR, CLEAR, CLEAR, OVERCAST, SUNSET, SUNSET, DUSK, FOG, RAIN];
  const [main, other, share] = [random.pick(kinds), random.pick(kinds), random.uniform(0, 0.25)];
  const bearing = random.uniform(-1.9, 1.9);
  const elevation = main === SUNSET ? random.uniform(0.4, 0.6) : random.uniform(0.7, 1.2);
  const level = Math.cos(elevation);
  return {
    ...main,
    zenith: mix(main.zenith, other.zenith, share),
    horizon: mix(main.horizon, other.horizon, share),
    skylight: mix(main.skylight, other.skylight, share),
    sunlight: mix(main.sunlight, other.sunlight, share),
    visibility: main.visibility * random.uniform(0.7, 1.4),
    sun: [level * Math.sin(bearing), Math.sin(elevation), -level * Math.cos(bearing)],
    cloudCover: random.uniform(0.1, 0.7),
    cloudOffset: random.uniform(0, 64),
  };
}
