format: 2
title: An invented ferry
