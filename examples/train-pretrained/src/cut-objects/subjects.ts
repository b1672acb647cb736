import { parse } from 'node:path';

/**
 * What a photo is of. `wildlife`, `pet`, `outdoor-object` and `object` are outliers in a road scene;
 * `scenery`, `vehicle` and `person` are not; `unusable` is neither, or has no one object.
 */
export type Subject = 'wildlife' | 'pet' | 'object' | keyof typeof CLASSES;

/** By what the class's photo mostly shows: an insect's may be of a plant, a tool's of its user. */
const CLASSES = {
  scenery: `alp barn beacon bell_cote breakwater castle church cliff cliff_dwelling dam dome
    lakeside monastery mosque obelisk palace picket_fence pier promontory sandbar seashore
    steel_arch_bridge stone_wall stupa thatch tile_roof triumphal_arch viaduct volcano water_tower
    worm_fence`,
  vehicle: `ambulance beach_wagon bullet_train cab convertible electric_locomotive fire_engine
    freight_car limousine minivan Model_T moped motor_scooter mountain_bike moving_van passenger_car
    pickup racer recreational_vehicle sports_car trailer_truck`,
  person: `academic_gown ballplayer basketball bathing_cap bikini bow_tie cloak fur_coat gown groom
    hammer hoopskirt lab_coat military_uniform mortarboard pajama puck sarong sweatshirt
    swimming_trunks trombone vestment wig Windsor_tie`,
  unusable: `admiral altar anemone_fish ant apron bakery balance_beam bannister barbell bassinet
    bobsled bolo_tie bonnet breastplate bubble bulletproof_vest butcher_shop canoe car_mirror
    cardoon chain_mail cicada cinema clog coil coral_reef corn cowboy_hat cradle crash_helmet
    crossword_puzzle crutch daisy damselfly disk_brake dock dough dumbbell feather_boa fire_screen
    flagpole football_helmet fountain gar gasmask go-kart grasshopper greenhouse grey_whale grille
    grocery_store harvestman hay head_cabbage home_theater horizontal_bar jaguar jean jersey
    jigsaw_puzzle jinrikisha knee_pad Leonberg lycaenid maillot manhole_cover maypole maze menu
    miniature_poodle miniskirt missile mobile_home neck_brace odometer oxygen_mask parallel_bars
    patio pedestal pickelhaube planetarium Polaroid_camera pole poncho pool_table prison restaurant
    sax scoreboard scuba_diver seat_belt shoe_shop shower_cap ski ski_mask snorkel snowplow sock
    solar_dish sombrero space_bar spider_web steam_locomotive sunglass sunglasses syringe
    tobacco_shop torch totem_pole toyshop traffic_light tricycle unicycle vase velvet waffle_iron
    washer web_site window_shade wool wreck yellow_lady's_slipper yurt`,
  'outdoor-object': `aircraft_carrier airship amphibian apiary ashcan balloon barrel barrow
    birdhouse cannon container_ship croquet_ball dogsled drilling_platform forklift golfcart gondola
    half_track harvester horse_cart lawn_mower lifeboat liner mailbox mountain_tent oxcart parachute
    park_bench plow rain_barrel rugby_ball schooner snowmobile soccer_ball space_shuttle submarine
    tank tennis_ball thresher tractor trimaran warplane`,
};

const SUBJECTS = new Map(
  Object.entries(CLASSES).flatMap(([subject, names]) =>
    names.split(/\s+/).map((name) => [name, subject as Subject]),
  ),
);

/** WordNet numbers ImageNet's animals before its artefacts, of which this is the first. */
const ABACUS = 'n02666196';
/** The synsets of dogs, and of house cats. */
const PETS = /^n02(08[5-9]|09|10|11[0-3]|12[34])/;

/** The subject of an ImageNet photo named `<synset>_<class>.jpg`. Any other name is an `object`. */
export function subjectOf(path: string): Subject {
  const [, synset = ABACUS, name = ''] = /^(n\d{8})_(.+)$/.exec(parse(path).name) ?? [];
  const animal = PETS.test(synset) ? 'pet' : 'wildlife';
  return SUBJECTS.get(name) ?? (synset < ABACUS ? animal : 'object');
}
