// Tell bad input from a bug
import { InputError, isInputError } from '@oodseg/core';

function checkShare(share: number): void {
  if (share > 1) throw new InputError(`The share is ${share}: give a number from 0 to 1.`);
}

try {
  checkShare(50);
} catch (error) {
  if (!isInputError(error)) throw error;
  console.log(error.message); // One line, which needs no stack trace
}
