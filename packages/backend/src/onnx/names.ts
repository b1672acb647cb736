export const inputName = (index: number): string => `input${index}`;
export const outputName = (index: number): string => `output${index}`;
