format: 1
destinations:
  bicycles:
    title: Cycles
    examples: [cycling]
    without: [bikes on board]
    changed:
      a bicycle costs:
        text: Bicycles travel free.
        question: do I pay for a bicycle
        examples: [tandem fare]
        follow_ups: [and the fare]
        without: [bike price]
      an answer that has since gone: Unused.
    removed: [leave it on the car deck]
    added:
      - text: We hire bicycles at the pier.
        examples: [can I hire a bike]
