// Find a model's file in the Hugging Face cache
import { isInputError } from '@oodseg/core';
import { hubFile } from '@oodseg/io';

process.env.HF_HUB_OFFLINE = '1'; // Without this, a file that is not cached is downloaded
try {
  console.log(await hubFile('timm/resnet18.a1_in1k', 'model.safetensors'));
} catch (error) {
  if (!isInputError(error)) throw error;
  console.log(error.message);
}
