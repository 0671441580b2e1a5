format: 2
title: An invented ferry
caution: high
