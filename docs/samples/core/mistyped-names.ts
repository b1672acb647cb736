// Suggest the name that was meant
import { quoteUnknown } from '@oodseg/core';

const weathers = ['sunny', 'overcast', 'rain'];
console.log(`Unknown weather ${quoteUnknown('suny', weathers)}`); // "suny" (did you mean sunny?)
console.log(`Unknown weather ${quoteUnknown('hail', weathers)}`); // "hail"
