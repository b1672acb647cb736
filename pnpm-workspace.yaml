packages:
  - packages/*
  - examples/*
  - docs

# Every binary that we need ships inside its package; install scripts only download extras.
ignoreScripts: true

# The root's tests, benchmarks and samples import the packages. They are listed here because npm,
# which reads package.json for an install from git, does not know `workspace:`.
packageExtensions:
  oodseg:
    dependencies:
      '@oodseg/backbones': workspace:^
      '@oodseg/backend': workspace:^
      '@oodseg/cli': workspace:^
      '@oodseg/core': workspace:^
      '@oodseg/data-pasting': workspace:^
      '@oodseg/datasets': workspace:^
      '@oodseg/heads': workspace:^
      '@oodseg/io': workspace:^
      '@oodseg/losses': workspace:^
      '@oodseg/metrics': workspace:^
      '@oodseg/models': workspace:^
      '@oodseg/ops': workspace:^
      '@oodseg/postprocess-instances': workspace:^
      '@oodseg/pretrained': workspace:^
      '@oodseg/train': workspace:^
