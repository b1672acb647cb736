// Random numbers that depend on their keys alone
import { Random } from '@oodseg/core';

const random = new Random(42, 'sample', 7);
console.log(random.uniform(), random.integer(10), random.pick(['blob', 'polygon']));

const [one, other] = [random.fork('crop'), new Random(42, 'sample', 7).fork('crop')];
console.log(one.normal() === other.normal()); // true
