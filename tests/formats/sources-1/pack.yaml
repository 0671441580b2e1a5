format: 1
title: Allotments
